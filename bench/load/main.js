// The load generator. Each line in is a call on the crowd, and each line out is its result.

import { createInterface } from "node:readline";
import { Crowd } from "./crowd.js";

const [driverName, gameName, ...ports] = process.argv.slice(2);
const driver = await import(`./drivers/${driverName}.js`);
const game = await import(`./games/${gameName}.js`);
const crowd = new Crowd(driver, game, ports.map(Number));

for await (const line of createInterface({ input: process.stdin })) {
  const [method, ...values] = JSON.parse(line);
  console.log(JSON.stringify((await crowd[method](...values)) ?? null));
}
process.exit();
