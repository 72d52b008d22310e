/** How a plain rule says no, and how a request is then answered. */
@NullMarked
package dev.waybill.delivery.rule;

import org.jspecify.annotations.NullMarked;
