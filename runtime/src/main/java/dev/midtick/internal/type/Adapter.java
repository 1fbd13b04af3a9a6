package dev.midtick.internal.type;

/**
 * The shape of an adapter, as found by the name of a class.
 *
 * @param hasOneClass whether all its objects are of exactly that class
 */
public record Adapter(Shape shape, boolean hasOneClass) {}
