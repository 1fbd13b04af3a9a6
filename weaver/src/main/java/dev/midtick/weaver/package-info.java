/**
 * Reads a build's class files for what an annotation processor cannot see, and rewrites them. Not
 * API.
 */
@NullMarked
package dev.midtick.weaver;

import org.jspecify.annotations.NullMarked;
