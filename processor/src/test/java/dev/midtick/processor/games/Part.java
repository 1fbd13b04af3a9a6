package dev.midtick.processor.games;

/**
 * One way of keeping state, as a class of a game with a method {@code long tick(World, float)}.
 *
 * @param kind what it does, for the counts
 * @param isExact whether the manual promises a plain run's state, with no warning as an excuse
 * @param members the body of the class
 */
record Part(String kind, boolean isExact, String members) {}
