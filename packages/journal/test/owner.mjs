// Opens a journal when told to on stdin, says how that went, and holds it until it is killed.
import { openJournal } from "@ain/journal";

process.stdin.on("data", async () => {
  const outcome = await openJournal(process.argv[2]).then(
    () => "owner",
    (error) => error.code,
  );
  console.log(outcome);
});
console.log("ready");
