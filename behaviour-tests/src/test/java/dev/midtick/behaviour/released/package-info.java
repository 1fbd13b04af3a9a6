/**
 * Holds today's code to what the last release did. The names of the classes and fields here are
 * part of the pinned checksums, so none may change.
 */
package dev.midtick.behaviour.released;
