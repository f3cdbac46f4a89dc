import { join } from "node:path";
import Sqlite from "libsql";

/** Runs statements on the database of an app's folder, which no app may have open. */
export function executeSql(store: string, statements: string) {
  const database = new Sqlite(join(store, "app.sqlite"));
  database.exec(statements);
  database.close();
}
