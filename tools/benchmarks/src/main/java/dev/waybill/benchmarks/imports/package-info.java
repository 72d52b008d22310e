@NullMarked
package dev.waybill.benchmarks.imports;

import org.jspecify.annotations.NullMarked;
