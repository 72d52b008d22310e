@NullMarked
package dev.waybill.benchmarks.jobs;

import org.jspecify.annotations.NullMarked;
