import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    css: { include: [/\?raw/] },
    environment: "happy-dom",
    include: ["{src,tools}/**/*.test.ts"],
    setupFiles: ["tools/testSetup.ts"],
  },
});
