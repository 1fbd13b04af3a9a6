package dev.midtick.processor.model;

/** A field with {@code @Interpolate}, or with {@code @Generation}. */
public record BlendedField(Piece piece, double snapAbove, boolean isGeneration) {}
