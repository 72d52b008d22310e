@NullMarked
package dev.waybill.servicekit.queues;

import org.jspecify.annotations.NullMarked;
