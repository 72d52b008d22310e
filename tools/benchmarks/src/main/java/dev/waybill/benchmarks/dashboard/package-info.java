@NullMarked
package dev.waybill.benchmarks.dashboard;

import org.jspecify.annotations.NullMarked;
