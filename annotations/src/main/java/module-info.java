/** The annotations that mark game state and blended fields. */
module dev.midtick.annotation {
  exports dev.midtick.annotation;
}
