// Has a release write a store on each database, and keeps it with what that release answered on it.
// Usage: scripts/with-postgres node scripts/record-store/record.mjs ENCAN_BINARY OUTPUT_FOLDER

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PASSWORD } from "./api.mjs";
import { MailServer } from "./mail-server.mjs";
import { ask } from "./questions.mjs";
import { SETTINGS, Store } from "./store.mjs";
import { Story } from "./story.mjs";

const [binary, output] = process.argv.slice(2).map((path) => resolve(path));
const postgres = process.env.ENCAN_TEST_POSTGRES_URL;
if (!output || !postgres) {
  console.error(
    "Usage: scripts/with-postgres node scripts/record-store/record.mjs ENCAN_BINARY OUTPUT_FOLDER",
  );
  process.exit(2);
}

async function record(folder, databaseUrl) {
  const mail = await MailServer.start();
  const store = new Store(binary, databaseUrl, mail.url);
  try {
    const story = new Story(store, mail);
    await story.tell();
    const answers = await ask(story);
    const recordedAt = Date.now();
    await store.stop();
    store.releaseJobs();

    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    store.saveTo(folder);
    const { people, lots } = story;
    const release = store.run(["--version"]).trim();
    const recording = { release, recordedAt, settings: SETTINGS, password: PASSWORD, people, lots };
    writeFileSync(join(folder, "recording.json"), `${JSON.stringify(recording, null, 2)}\n`);
    writeFileSync(join(folder, "answers.jsonl"), answers.map((line) => `${JSON.stringify(line)}\n`).join(""));
    console.log(`Wrote ${folder}, with ${answers.length} answers. Its waiting jobs:`);
    console.log(store.sql("SELECT kind, COUNT(*) FROM jobs GROUP BY kind ORDER BY kind"));
  } finally {
    await store.discard();
    mail.close();
  }
}

await record(join(output, "sqlite"), "");
await record(join(output, "postgres"), postgres);
