// One patient's history, open for a change. `record` adds what happens now, and `correct` changes what happened before.
import { deriveId, same } from "../ids.js";
import { addLosses } from "../wounds/bleeding.js";
import { type PatientDraft, startDraft } from "../wounds/draft.js";
import { noticeCare, noticeConditions } from "../wounds/recovery.js";
import { isIdle } from "../wounds/time.js";
import type { Correction, Edit } from "./correction.js";
import { type ClockStep, withoutRewound, withQuietStep, withStep } from "./clock-steps.js";
import type { NewEvent, PatientEvent } from "./event.js";
import { editedStart, fold, harmsDigest, RECENT_EVENTS, startOf, trim } from "./fold.js";
import { tellNews } from "./news.js";
import { factsOf } from "./outside.js";
import { changesBetween, changesSince, type Reading } from "./reading.js";
import { play, type Replay, startReplay } from "./replay.js";
import type { Past, Recent, Start } from "./stored.js";

/** A new history takes in this many earlier steps of time, for a miss that is later turned into a hit. */
const EARLIER_STEPS = 4;

export class History {
  /** Whether it holds something that could not be worked out again later. */
  mustStore = false;
  correction: Correction | null = null;

  #replay: Replay;
  #recent: PatientEvent[] = [];
  #past: Past | null = null;
  #pastChanged = false;
  #stamp = 0;

  private constructor(
    private readonly reading: Reading,
    replay: Replay,
  ) {
    this.#replay = replay;
  }

  /** Opens an actor's history, and brings it up to date with the time and with what others have done. */
  static open(reading: Reading): History {
    const { patient, options, stored, now } = reading;
    const history = new History(reading, startReplay(startDraft(patient, options), stored?.recent.clock ?? null));
    if (stored) history.#resume(stored.recent);
    else history.#begin();
    history.#step(now);
    return history;
  }

  /** The patient as the history leaves it, with the lines and losses of this change. */
  get draft(): PatientDraft {
    return this.#replay.draft;
  }

  /** The stamps of the first and the last event of this change that the draft's lines tell of. */
  get span(): [number, number] | undefined {
    const [first, last] = [this.#replay.told[0], this.#replay.told.at(-1)];
    return first && last && [first.stamp, last.stamp];
  }

  /** What the hits that this change has played have done. */
  get receipts(): Replay["receipts"] {
    return this.correction?.after.receipts ?? this.#replay.receipts;
  }

  get start(): Start {
    return this.#readPast().start;
  }

  get events(): PatientEvent[] {
    return [...this.#readPast().events, ...this.#recent];
  }

  /** The patient as it was just before a stamp, or as early as is known. */
  before(stamp: number): PatientDraft {
    return fold(
      this.start,
      this.events.filter((event) => event.stamp < stamp),
    ).draft;
  }

  /** If the stored past is missing or damaged, the history starts afresh from how the actor was found. */
  #readPast(): Past {
    const { stored, patient } = this.reading;
    this.#past ??= stored?.past() ?? null;
    if (this.#past) return this.#past;
    const { harms, suspended = [], ledger } = patient;
    const { stamp, facts, hp, conditions, clock } = stored?.recent ?? startOf(this.#replay, 0);
    this.#recent = this.#recent.filter((event) => event.stamp > stamp);
    return this.#setPast({ stamp, facts, hp, conditions, clock, harms, suspended, ledger }, []);
  }

  #setPast(start: Start, events: PatientEvent[]): Past {
    this.#pastChanged = true;
    return (this.#past = { id: "", start, events });
  }

  #begin(): void {
    const { care, now, stepsSince } = this.reading;
    const { draft } = this;
    noticeConditions(draft);
    noticeCare(draft, care);
    const idle = draft.ledger.idle && isIdle(draft);
    this.#setPast(startOf(this.#replay, idle ? 0 : now.stamp), []);
    if (idle) for (const step of this.#merged(stepsSince(0)).slice(-EARLIER_STEPS)) this.#step(step);
  }

  #resume(recent: Recent): void {
    const { patient, now, stepsSince } = this.reading;
    const { draft } = this;
    [this.#recent, this.#stamp] = [recent.events, recent.stamp];
    const left = harmsDigest(patient) === recent.harms ? null : fold(this.start, this.events).draft;
    const outside = changesSince(recent, left, this.reading);
    // The time that passed before those changes is played on the patient as we left it.
    Object.assign(draft.vitals, recent.facts.vitals, { hp: recent.hp && { ...recent.hp } });
    Object.assign(draft, { conditions: [...recent.conditions], options: recent.facts.options });
    if (left) Object.assign(draft, { harms: left.harms, suspended: left.suspended });
    const steps = stepsSince(recent.stamp);
    for (const step of this.#merged(draft.ledger.idle ? steps : withoutRewound(steps, now))) this.#step(step);
    // Whatever ends a patient's rest, the time before it does not count.
    if (draft.ledger.idle) this.#step(now);
    if (!outside) return;
    this.record(outside);
    // A new condition or fact is noticed just as well with the next change, and so costs no write of its own.
    this.mustStore = Object.keys(outside).some((key) => !["kind", "facts", "conditions"].includes(key));
  }

  #merged(steps: ClockStep[]): ClockStep[] {
    const round = this.draft.options.roundSeconds;
    return steps.reduce<ClockStep[]>((list, step) => withStep(list, this.#replay.clock, step, round), []);
  }

  #step(step: ClockStep): void {
    if (!same(step.clock, this.#replay.clock)) this.#add({ kind: "time", ...step });
  }

  #add(given: PatientEvent): void {
    const { draft } = this;
    const event = { ...given, stamp: (this.#stamp = Math.max(given.stamp, this.#stamp + 1)) };
    const told = play(this.#replay, event);
    draft.lines.push(...(told?.lines ?? []));
    draft.tolls = addLosses(draft.tolls, told?.tolls ?? []);
    const quiet = event.kind === "time" && !told;
    this.#recent = quiet ? withQuietStep(this.#recent, event, draft.options.roundSeconds) : [...this.#recent, event];
  }

  /** Adds an event at the end, and plays it. */
  record(event: NewEvent): void {
    this.#add({ ...event, stamp: this.reading.now.stamp });
    this.mustStore = true;
  }

  /** Edits the history, and makes the patient what it would have been had it always read so. */
  correct(edit: Edit): Correction {
    const { draft } = this;
    const past = this.#readPast();
    const before = fold(past.start, this.events);
    // Whatever the history does not explain, such as the work of a rule that has changed since, stays in force.
    const unexplained = changesBetween(before.draft, draft);
    const all = [...this.events, ...(unexplained ? [{ ...unexplained, stamp: ++this.#stamp }] : [])];
    const events = edit.events?.(all) ?? all;
    const start = edit.start ? editedStart(past.start, edit.start) : past.start;
    const after = fold(start, events);

    const intact = start === past.start && past.events.every((event, index) => event === events[index]);
    this.#recent = intact ? events.slice(past.events.length) : [];
    if (!intact) this.#setPast(start, events);
    const { vitals, harms, suspended, conditions, ledger } = startDraft(after.draft, draft.options);
    tellNews(draft, after.draft);
    // An attempt at treatment and the feet walked this round are no part of the history.
    Object.assign(ledger, { tried: draft.ledger.tried, moved: draft.ledger.moved });
    Object.assign(draft, { harms, suspended, conditions, ledger, vitals: { ...draft.vitals, hp: vitals.hp } });
    this.mustStore = true;
    return (this.correction = { before: this.correction?.before ?? before, after });
  }

  copy(): History {
    const { draft, clock, receipts, told } = this.#replay;
    const replay = { draft: structuredClone(draft), clock, receipts: new Map(receipts), told: [...told] };
    const copy = new History(this.reading, replay);
    [copy.mustStore, copy.correction] = [this.mustStore, this.correction];
    [copy.#recent, copy.#past, copy.#pastChanged, copy.#stamp] = [
      this.#recent,
      this.#past,
      this.#pastChanged,
      this.#stamp,
    ];
    return copy;
  }

  /** What to store. `past` is null where the stored one still holds. */
  close(): { recent: Recent; past: Past | null } {
    const { actor, reports, stored } = this.reading;
    const { draft, clock } = this.#replay;
    const [stamp, full] = [this.#stamp, this.#recent.length > RECENT_EVENTS];
    const kept = full ? trim(this.start, this.events) : this.#pastChanged && trim(this.start, this.#readPast().events);
    const past = kept ? { ...kept, id: deriveId(stored?.recent.past ?? actor, this.reading.now.stamp) } : null;
    const recent = {
      actor,
      past: past?.id ?? stored?.recent.past ?? "",
      events: full ? [] : this.#recent,
      stamp,
      clock,
      hp: draft.vitals.hp,
      conditions: draft.conditions,
      harms: harmsDigest(draft),
      facts: factsOf(draft.vitals, draft.options),
      reports: reports.at(-1)?.number ?? 0,
    };
    return { recent, past };
  }
}
