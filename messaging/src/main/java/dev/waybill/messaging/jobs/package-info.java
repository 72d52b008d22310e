@NullMarked
package dev.waybill.messaging.jobs;

import org.jspecify.annotations.NullMarked;
