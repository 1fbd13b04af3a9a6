/**
 * What generated code extends and calls. Not API: it may change in any release, together with the
 * processor of that release.
 */
@NullMarked
package dev.midtick.internal;

import org.jspecify.annotations.NullMarked;
