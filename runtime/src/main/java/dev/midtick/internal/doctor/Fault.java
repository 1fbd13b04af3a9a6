package dev.midtick.internal.doctor;

/** The catalogue of findings: a stable tag, and the fix. */
enum Fault {
  UNREPEATABLE(
      "Unrepeatable",
      "If the tick reads a static field, mark that field @GameState. Name a library's in @LibraryRules(statics = ...).",
      "If it reads something transient, @Shared or outside the state that changes, make that state.",
      "If it reads the wall clock, use tick.time().",
      "If it uses Math.random() or a new Random(), keep one seeded GameRandom in the state.",
      "If it uses libGDX's MathUtils.random, add @GameState(include = MathUtils.class)."),
  IGNORES_DT(
      "IgnoresDt",
      "Use Mode.LOOK_AHEAD, which only runs whole ticks, or scale the change by tick.dt().",
      "Until then the render tick modes jump, and the tick rate changes the game's speed."),
  STRAYS(
      "Strays",
      "Move in proportion to tick.dt(), whether or not the tick is predicted.",
      "If it is a function of the time, use tick.time() + tick.dt().",
      "If it follows another field, set it after that one has moved.",
      "Or use Mode.LOOK_AHEAD, which only runs whole ticks."),
  TINY_TICK(
      "TinyTick",
      "Guard the division: dt rounded to an integer, or a distance moved in dt, may be 0.",
      "Or keep out of the render tick modes, which alone run such ticks."),
  HAPPENS_TWICE(
      "HappensTwice",
      "Guard what happens once in a tick with !tick.isContinuation().",
      "ACCUMULATED_RENDER_TICK and the correction run a tick in parts, all under one number."),
  EFFECT_KEY(
      "EffectKey",
      "Give tick.effect a key that is equal in every run of the tick: an enum constant, a record of"
          + " ids, or an object that is older than the tick.",
      "Let the lambda capture the rest, such as a position."),
  DRAW_WRITES(
      "DrawWrites",
      "Move the write into the tick, or the game depends on the frame rate and the mode.",
      "If only draw code uses the field, make it transient."),
  NOT_BLENDED(
      "NotBlended",
      "Mark the field @Interpolate, or it moves in jumps in INTERPOLATE and LOOK_AHEAD."),
  ANGLE_WRAPS(
      "AngleWraps",
      "Say that it is an angle: @Interpolate(DEGREES) or @Interpolate(RADIANS).",
      "If it is a position that wraps, use @Interpolate(wrap = ...)."),
  WRAP_RANGE("WrapRange", "Until then it is drawn a whole range away while it crosses the seam."),
  SIGN_FLIPS("SignFlips", "Use @Interpolate(As.SCALE), which snaps a change of sign."),
  ELEMENT_LEAPS(
      "ElementLeaps", "With a stride, each run of that many elements of an array snaps alone."),
  TELEPORT(
      "Teleport",
      "Call loop.snap(object) in that tick, or set @Interpolate(snapAbove = ...).",
      "If the object is reused or respawns, raise a @Generation field.",
      "If it wraps round the screen, use @Interpolate(wrap = ...)."),
  SURVIVES_UNDO(
      "SurvivesUndo",
      "If no tick reads it, as with a sound or a log, make the write in tick.effect(key, ...), or"
          + " guard it with Tick.effectsAllowed()."),
  ENTERS_STATE(
      "EntersState",
      "Put a copy of it in the state, or a new object that is built from it.",
      "Or make what holds it state from the start."),
  THROWS(
      "Throws",
      "Mend any findings above first, since they may be the cause.",
      "Mind that the doctor runs each tick several times, predicted too, with effects off."),
  NOT_EXAMINED(
      "NotExamined",
      "The doctor has to see and undo what ticks do. The game itself may well be correct.");

  final String tag;
  final String fix;

  Fault(String tag, String... fix) {
    this.tag = tag;
    this.fix = String.join("\n  ", fix);
  }
}
