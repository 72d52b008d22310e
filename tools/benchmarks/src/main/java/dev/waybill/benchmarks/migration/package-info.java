/** How long an upgrade from release 1 takes. */
@NullMarked
package dev.waybill.benchmarks.migration;

import org.jspecify.annotations.NullMarked;
