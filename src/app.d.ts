import 'vite-plugin-pwa/vanillajs';
