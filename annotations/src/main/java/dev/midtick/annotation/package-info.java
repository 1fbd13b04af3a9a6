/**
 * What a game puts on its own classes. The processor reads these at compile time; nothing reads
 * them at run time. This package uses only {@code java.lang}.
 */
package dev.midtick.annotation;
