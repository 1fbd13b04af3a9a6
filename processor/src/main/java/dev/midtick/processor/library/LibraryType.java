package dev.midtick.processor.library;

import java.util.Set;

/**
 * How to treat one library class. It applies to the fields that this class declares.
 *
 * @param only if not empty, the only fields that are state
 * @param ignored scratch fields and cached iterators, which are not state
 * @param derived caches that are saved, but that drawing may change, so checksums pass over them
 * @param dirtyFlags boolean fields to set after a write, so that caches are recomputed
 * @param invalidators public methods to call after a write, for the same purpose
 * @param degrees fields that hold an angle in degrees
 * @param statics static fields to save when the class is included
 */
public record LibraryType(
    Role role,
    Set<String> only,
    Set<String> ignored,
    Set<String> derived,
    Set<String> dirtyFlags,
    Set<String> invalidators,
    Set<String> degrees,
    Set<String> statics) {

  /** A class that is saved field by field. */
  public static final LibraryType STATE = of(Role.STATE);

  /** A class of {@code x, y, z, w} that is saved field by field and blended as a rotation. */
  public static final LibraryType QUATERNION = of(Role.QUATERNION);

  /** A type that is never entered, with its subtypes. */
  public static final LibraryType SHARED = of(Role.SHARED);

  /** A shared type that ticks do change, in native memory, so that they cannot be undone. */
  public static final LibraryType NATIVE = of(Role.NATIVE);

  /** The ways to treat a library class. */
  public enum Role {
    /** See {@link LibraryType#STATE}. */
    STATE,
    /** See {@link LibraryType#QUATERNION}. */
    QUATERNION,
    /** See {@link LibraryType#SHARED}. */
    SHARED,
    /** See {@link LibraryType#NATIVE}. */
    NATIVE
  }

  private static LibraryType of(Role role) {
    return new LibraryType(
        role, Set.of(), Set.of(), Set.of(), Set.of(), Set.of(), Set.of(), Set.of());
  }

  /** Returns whether the class is saved. */
  public boolean isState() {
    return role == Role.STATE || role == Role.QUATERNION;
  }

  /** Returns whether a field that the class declares is state. */
  public boolean saves(String field) {
    return (only.isEmpty() || only.contains(field))
        && !ignored.contains(field)
        && !dirtyFlags.contains(field);
  }

  LibraryType withOnly(String... fields) {
    return new LibraryType(
        role, Set.of(fields), ignored, derived, dirtyFlags, invalidators, degrees, statics);
  }

  LibraryType withIgnored(String... fields) {
    return new LibraryType(
        role, only, Set.of(fields), derived, dirtyFlags, invalidators, degrees, statics);
  }

  LibraryType withDerived(String... fields) {
    return new LibraryType(
        role, only, ignored, Set.of(fields), dirtyFlags, invalidators, degrees, statics);
  }

  LibraryType withDirtyFlags(String... fields) {
    return new LibraryType(
        role, only, ignored, derived, Set.of(fields), invalidators, degrees, statics);
  }

  LibraryType withInvalidators(String... methods) {
    return new LibraryType(
        role, only, ignored, derived, dirtyFlags, Set.of(methods), degrees, statics);
  }

  LibraryType withDegrees(String... fields) {
    return new LibraryType(
        role, only, ignored, derived, dirtyFlags, invalidators, Set.of(fields), statics);
  }

  LibraryType withStatics(String... fields) {
    return new LibraryType(
        role, only, ignored, derived, dirtyFlags, invalidators, degrees, Set.of(fields));
  }
}
