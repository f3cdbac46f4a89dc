import { flows } from "@ain/lang/plugin";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [flows.vite()],
  build: { ssr: "src/main.ts" },
});
