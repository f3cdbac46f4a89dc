// Commits to a new journal until that fails, then prints how many events were confirmed, and the error's code.
import { createJournal } from "@ain/journal";

const log = await createJournal(process.argv[2]);
let confirmed = 0;
try {
  for (; ; confirmed++) {
    log.append({ type: "fact", at: 0, name: "n", value: `${confirmed} `.repeat(20) });
    await log.sync();
  }
} catch (error) {
  console.log(JSON.stringify({ confirmed, code: error.code }));
}
await log.close();
