/** Turns measurements into Markdown tables and charts, and holds them against the targets. */
@NullMarked
package dev.midtick.benchmarks.report;

import org.jspecify.annotations.NullMarked;
