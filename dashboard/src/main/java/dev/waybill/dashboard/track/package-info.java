/** The customer's page. All that it needs is under {@code /track}, so that it can be published alone. */
@NullMarked
package dev.waybill.dashboard.track;

import org.jspecify.annotations.NullMarked;
