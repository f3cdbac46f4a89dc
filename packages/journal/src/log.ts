/** A run's log over any file. The store gives it a real one, and a fault simulator one that loses writes. */
export { createLog, type LogFile, openLog } from "./files/file-log.js";
