// Gives each fuzz target valid inputs to start from.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const fixture = (name, version = 1) => readFileSync(`tests/data/format-${version}/${name}`, "utf8").trim();

/** What a sealed text holds between its length and its checksum. */
function contents(text) {
  const frame = Buffer.from(text.split(".")[3], "base64url");
  return frame.subarray(frame.findIndex((byte) => byte < 128) + 1, -4);
}

const records = ["game.txt", "scripted-game.txt"].map(fixture);
const VERSIONS = [1, 2, 3, 4];
const stored = VERSIONS.flatMap((version) => Object.values(JSON.parse(fixture("storage.json", version)))).filter(
  (text) => text.startsWith("flag2048."),
);
const original =
  '{"grid":{"size":2,"cells":[[{"position":{"x":0,"y":0},"value":2},null],[null,null]]},"score":4,"won":false}';
const seeds = {
  options: [
    "mode=siege&size=3x5&fours=50&guard=on&reinforce=rising&merge=never&seed=a%26旗",
    "F1500，2/0,4",
    "board=2,F9/0,0&countdown=1&escort=on&seed=1&beat=5&end。",
    "mode=battle&size=5&goal=64&seed=1&beat=none&end",
    "board=2,F9,M/B,E4,EF16&countdown=2&elapsed=7&seed=1",
    "mode=battle&ground=on&seed=fixture&beat=none&beaten=2&by=%E5%B0%8F%E6%98%8E&moves=BFesE7rQ&answers=9&to=A&end",
    "board=16,E8,0/0,0,EF64&prisoners=on&next-enemy=4&queue=16,8&seed=1",
    "board=F9,2,M/B,E4,EF16&spawn=off&beat=4",
    `game=${records[1]}`,
  ],
  record: [...records, ...records.map(contents), Buffer.from(`\ufeff${records[1]}`, "utf16le")],
  verse: ["2x3-1_¾ú0¾úw¾úC¾ûi", "00000w00C01i"],
  json: [original.slice(1), "[1500,2],[0,2048]]", `${original}|9|[[1500,2],[0,4]]|8|16`],
  backup: VERSIONS.map((version) => contents(fixture("backup.txt", version))),
  storage: stored.flatMap((text) =>
    [0, 1, 2, 3].map((choice) => Buffer.concat([Buffer.of(choice, text.split(".")[2]), contents(text)])),
  ),
};
for (const [target, inputs] of Object.entries(seeds)) {
  mkdirSync(`tests/fuzz/corpus/${target}`, { recursive: true });
  inputs.forEach((input, index) => writeFileSync(`tests/fuzz/corpus/${target}/seed-${index}`, input));
}
