/**
 * The class files of one build, and which of them are state. It uses no other package of the
 * weaver.
 */
@NullMarked
package dev.midtick.weaver.model;

import org.jspecify.annotations.NullMarked;
