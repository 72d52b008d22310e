@NullMarked
package dev.waybill.dashboard.webhooks;

import org.jspecify.annotations.NullMarked;
