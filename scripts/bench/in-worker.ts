// Performs a task in a browser's worker, where the only clock is the one on the wall.
import { perform, type Task } from './task';

self.onmessage = ({ data }: MessageEvent<Task>) => {
  self.postMessage(perform(data, () => performance.now()));
};
