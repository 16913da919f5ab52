// Performs the task on standard input. Each row has its own process, and so its own peak memory.
import { readFileSync } from 'node:fs';
import { perform } from './task';

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const measured = perform(JSON.parse(readFileSync(0, 'utf8')), cpuMs);
console.log(JSON.stringify({ ...measured, peakMegabytes: process.resourceUsage().maxRSS / 1024 }));
