package dev.midtick.internal.doctor;

/** The catalogue of findings: a stable tag, and the fix. */
enum Fault {
  UNREPEATABLE(
      "Unrepeatable",
      "If the tick reads a static field, mark that field @GameState.",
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
  DRAW_WRITES(
      "DrawWrites",
      "Move the write into the tick, or the game depends on the frame rate and the mode.",
      "If only draw code uses the field, make it transient."),
  NOT_BLENDED(
      "NotBlended",
      "Mark the field @Interpolate, or it moves in jumps in INTERPOLATE and LOOK_AHEAD.",
      "If it is inherited from a library class, name it in @GameState(interpolate = ...).",
      "If it is in a library object in a list, hold that in an annotated field of your own class."),
  ANGLE_WRAPS(
      "AngleWraps",
      "Say that it is an angle: @Interpolate(DEGREES) or @Interpolate(RADIANS).",
      "If it is a position that wraps, use @Interpolate(wrap = ...)."),
  TELEPORT(
      "Teleport",
      "Call loop.snap(object) in that tick, or set @Interpolate(snapAbove = ...).",
      "If the object is reused or respawns, raise a @Generation field.",
      "If it wraps round the screen, use @Interpolate(wrap = ...)."),
  SURVIVES_UNDO(
      "SurvivesUndo",
      "If no tick reads it, as with a sound or a log, guard the write with Tick.effectsAllowed() or move it into a tick.effect."),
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
