import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./scratch.js";

/** A self-signed certificate for 127.0.0.1 and `server.test`. `authority` is its file. */
export function loopbackCertificate() {
  const folder = scratchFolder();
  const [key, authority] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const command = [
    ..."req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test".split(" "),
    ..."-addext subjectAltName=IP:127.0.0.1,DNS:server.test -addext basicConstraints=CA:FALSE".split(" "),
  ];
  execFileSync("openssl", [...command, "-keyout", key, "-out", authority], { stdio: "ignore" });
  return { key: readFileSync(key), cert: readFileSync(authority), authority };
}
