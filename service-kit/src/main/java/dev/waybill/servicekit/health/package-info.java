/** What a service needs before it calls itself ready. */
@NullMarked
package dev.waybill.servicekit.health;

import org.jspecify.annotations.NullMarked;
