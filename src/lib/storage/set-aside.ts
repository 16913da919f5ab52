import { read } from './database';

export function countSetAside(): Promise<number> {
  return read((database) => database.count('setAside'));
}
