@NullMarked
package dev.waybill.servicekit.secrets;

import org.jspecify.annotations.NullMarked;
