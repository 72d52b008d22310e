/** Measures the packaged jars from outside. Each benchmark is a subcommand, in a package of its own. */
@NullMarked
package dev.waybill.benchmarks;

import org.jspecify.annotations.NullMarked;
