package dev.midtick.weaver.flow;

/**
 * Says that a new object is put in the state.
 *
 * @param field the field that leads to it
 * @param isAssigned whether the method assigns the field, and does not add to what it holds
 */
public record Store(Creation creation, Field field, boolean isAssigned) {}
