// One GM tab does all the writing, one job at a time.
//
// A world setting names that tab. The server orders all claims to it, so every client agrees on the last. A tab that
// is displaced stops before its next write and says so; the new one waits for that before it reads anything.
// The other GM tabs ping the writer whenever there is work, and claim the setting if it does not answer.
import * as v from "valibot";
import { MODULE_ID } from "../../foundry/module.js";
import { getSetting, registerSetting, setSetting } from "../../foundry/settings.js";
import { messageOf, notify, t } from "../../foundry/text.js";

const CHANNEL = `module.${MODULE_ID}`;
const LAST_TAB = `${MODULE_ID}.lastTab`;
const WAIT = { answer: 2000, busy: 400, silentTab: 750, liveTab: 5000 };

const signalSchema = v.object({ type: v.picklist(["ping", "busy", "idle", "released", "gone"]), tab: v.string() });
type Signal = v.InferOutput<typeof signalSchema>;

/** Thrown into a job that must stop, as when another tab has taken over. The writer finishes the work. */
export class Displaced extends Error {}

/** This tab, as `user.tab`; empty until `offerAsWriter` has run. */
let me = "";
/** The tab that the setting names. */
let holder = "";
let queue: Promise<unknown> = Promise.resolve();
let jobs = 0;
/** The job that is running: the tab's name when it began, and how to stop waiting for it. */
let running: { tab: string; abandon: () => void } | null = null;
/** While this is above 0, the jobs in the queue may have read a late write, and must not go on. */
let restarts = 0;
let watching: "no" | "yes" | "again" = "no";
/** For tabs that are known to be gone or silent: how many milliseconds to wait for their "released" signal. */
const patience = new Map<string, number>();
const listeners = new Set<(signal: Signal) => void>();
/** What to call each time that this tab becomes the writer. */
const duties: (() => void)[] = [];

const send = (type: Signal["type"], tab = me): void => void game.socket.emit(CHANNEL, { type, tab });
const pause = (milliseconds: number): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const isWriter = (): boolean => me !== "" && holder === me;

export const isHolder = (tab: string): boolean => tab === getSetting("writer");

/** This tab's name while it runs a job. */
export const workingTab = (): string | undefined => running?.tab;

// What a tab writes while it is cut off would be sent when it is back, however much had happened by then.
const mayWrite = (): boolean => isWriter() && !restarts && game.socket.connected;

/** Call before each write. */
export function assertWriter(): void {
  if (!mayWrite()) throw new Displaced();
}

/** Tells the GM that something of ours failed. */
export function reportFailure(error: unknown): void {
  // A job that failed because this tab was displaced is not reported: the next writer does it again.
  if (error instanceof Displaced || (running && !mayWrite())) return;
  console.error(error);
  if (game.user.isGM) notify("error", t("failed.job", { reason: messageOf(error) }));
}

/** For a job that goes on after a failure. On a tab that has lost its turn meanwhile, the job stops without a word. */
export function reportAndGoOn(error: unknown): void {
  if (error instanceof Displaced) throw error;
  assertWriter();
  reportFailure(error);
}

async function run<T>(job: () => Promise<T>): Promise<T> {
  assertWriter();
  try {
    return await new Promise<T>((resolve, reject) => {
      running = { tab: me, abandon: () => reject(new Displaced()) };
      job().then(resolve, reject);
    });
  } finally {
    running = null;
    // Whether it failed or not, its last write may have come too late.
    assertWriter();
  }
}

/** Runs a job after all that came before it. */
export function inTurn<T>(job: () => Promise<T>): Promise<T> {
  jobs++;
  const result = queue.then(() => run(job)).finally(() => jobs--);
  queue = result.catch(() => undefined);
  return result;
}

/** Runs a job on the writer. On any other GM's tab it only makes sure that there is a writer. */
export function write(job: () => Promise<unknown>): void {
  if (isWriter()) inTurn(job).catch(reportFailure);
  else watchWriter();
}

/** Calls `duty` each time that this tab becomes the writer, and now if it is. */
export function onTakeover(duty: () => void): void {
  duties.push(duty);
  if (isWriter()) duty();
}

/** On the writer: drops all jobs, and takes the work up again as after a takeover. */
export function startOver(): void {
  if (!isWriter()) return watchWriter();
  restarts++;
  queue = queue.then(() => restarts--);
  for (const duty of duties) duty();
}

/** Runs a job each time that this tab becomes the writer, and now if it is. */
export const whenWriter = (job: () => Promise<unknown>): void => onTakeover(() => write(job));

/** The first of these signals from a tab, or null after the time-out. */
function hear(tab: string, types: Signal["type"][], timeout: number): Promise<Signal["type"] | null> {
  return new Promise((resolve) => {
    const finish = (type: Signal["type"] | null): void => {
      listeners.delete(listener);
      clearTimeout(timer);
      resolve(type);
    };
    const listener = (signal: Signal): void =>
      signal.tab === tab && types.includes(signal.type) ? finish(signal.type) : undefined;
    const timer = setTimeout(finish, timeout, null);
    listeners.add(listener);
  });
}

/** Whether the writer is at work, has finished, or cannot be reached. */
async function askWriter(tab: string): Promise<"busy" | "idle" | "gone"> {
  if (!game.users.get(tab.split(".")[0] ?? "")?.active) patience.set(tab, 0);
  if (patience.get(tab) === 0) return "gone";
  send("ping", tab);
  const answer = await hear(tab, ["busy", "idle", "gone"], WAIT.answer);
  if (answer === "busy" || answer === "idle") return answer;
  if (!answer) patience.set(tab, WAIT.silentTab);
  return "gone";
}

async function watch(): Promise<void> {
  while (watching === "again" && !isWriter()) {
    watching = "yes";
    const tab = holder;
    const state = await askWriter(tab);
    if (state === "busy") await pause(WAIT.busy);
    if (state === "busy" || tab !== holder) watching = "again";
    else if (state === "gone") await setSetting("writer", me);
  }
}

/** On a GM's tab that is not the writer: takes over unless the writer finishes its work. */
export function watchWriter(): void {
  if (!me || isWriter()) return;
  const started = watching !== "no";
  watching = "again";
  if (!started)
    void watch()
      .catch(reportFailure)
      .finally(() => (watching = "no"));
}

function onLease(): void {
  const [before, was] = [holder, isWriter()];
  holder = getSetting("writer");
  if (was && !isWriter()) void queue.then(() => send("released"));
  if (!isWriter()) return watchWriter();
  if (was) return;
  const wait = patience.get(before) ?? WAIT.liveTab;
  patience.clear();
  if (wait) queue = Promise.all([queue, hear(before, ["released", "gone"], wait)]);
  for (const duty of duties) duty();
}

function onSignal(signal: unknown, sender?: string): void {
  if (!v.is(signalSchema, signal) || (sender && !game.users.get(sender)?.isGM)) return;
  if (signal.type === "ping" && signal.tab === me) send(jobs ? "busy" : "idle");
  if (signal.type === "gone") patience.set(signal.tab, 0);
  for (const listener of listeners) listener(signal);
  if (signal.type === "gone") watchWriter();
}

export function registerWriterSetting(): void {
  registerSetting("writer", { config: false, type: String, default: "", onChange: onLease });
}

/** Lets a GM's tab become the writer, now or when the present one falls silent. */
export function offerAsWriter(): void {
  if (!game.user.isGM) return;
  const name = (): string => `${game.user.id}.${foundry.utils.randomID()}`;
  me = name();
  holder = getSetting("writer");
  // After a reload there is no need to wait for an answer under this tab's former name.
  patience.set(sessionStorage.getItem(LAST_TAB) ?? "", 0);
  sessionStorage.removeItem(LAST_TAB);
  addEventListener("pagehide", () => {
    sessionStorage.setItem(LAST_TAB, me);
    send("gone");
  });
  game.socket.on(CHANNEL, onSignal);
  // A tab that was cut off may have missed being displaced, so it claims afresh.
  game.socket.on("connect", () => {
    patience.set(me, WAIT.silentTab);
    me = name();
    // The answer to a write that was on its way may never come.
    running?.abandon();
    watchWriter();
  });
  watchWriter();
}
