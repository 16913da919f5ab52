import svelteConfig from '../svelte.config.js';
import { listen, siteHandler } from './site-server';

// Browsers keep saved games by address, so the port must be the same from one run to the next.
const port = Number(process.env.PORT ?? 4173);
const base = svelteConfig.kit?.paths?.base ?? '';

try {
  const site = await listen(siteHandler('build', base), base, port);
  console.log(`\nHence is at ${site.url}\nPress Ctrl+C to stop.`);
} catch (error) {
  const cause = error instanceof Error ? error.message : String(error);
  console.error(`Cannot serve on port ${port} (${cause}). Set PORT to choose another.`);
  process.exitCode = 1;
}
