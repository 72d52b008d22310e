@NullMarked
package dev.waybill.dashboard.queues;

import org.jspecify.annotations.NullMarked;
