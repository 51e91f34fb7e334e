// The base class of the windows about one actor.
import { findActor } from "../../foundry/documents.js";
import { HouseWindow } from "../window.js";

/** A window about one actor, which closes when that actor or its token is deleted. */
export abstract class PatientWindow extends HouseWindow {
  constructor(
    id: string,
    protected actor: Actor.Implementation,
  ) {
    super({ id });
  }

  protected abstract patientView(): object | null;

  protected override view(): object | null {
    // Core may replace an unlinked token's actor with a new instance.
    const actor = findActor(this.actor.uuid);
    if (!actor) return null;
    this.actor = actor;
    return this.patientView();
  }
}
