/** What the clients were told, what is found when all is healed, and the checks of the one against the other. */
@NullMarked
package dev.waybill.drill.check;

import org.jspecify.annotations.NullMarked;
