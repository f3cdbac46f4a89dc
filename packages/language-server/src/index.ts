export { serve } from "./server.js";
export { startServer } from "./stdio.js";
