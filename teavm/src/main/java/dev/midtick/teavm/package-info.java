/**
 * A plugin that TeaVM finds on the class path. It lets the runtime build against TeaVM's smaller
 * class library, and makes that library compute what the JDK does where a tick may depend on it.
 */
@NullMarked
package dev.midtick.teavm;

import org.jspecify.annotations.NullMarked;
