import { parentPort, workerData } from 'node:worker_threads';
import { loadAnswerer } from './answer';
import { unpack, type Parcel } from './parcel';
import type { Answer } from './pool';
import { emptyPrintout } from './printout';
import type { Request } from './request';

void loadAnswerer(workerData as Request).then((answer) => {
  parentPort?.on('message', (parcel: Parcel) => {
    const start = Date.now();
    const printout = emptyPrintout();
    for (const task of unpack(parcel)) answer(task, parcel.origin, printout);
    parentPort?.postMessage({ printout, ms: Date.now() - start } satisfies Answer);
  });
});
