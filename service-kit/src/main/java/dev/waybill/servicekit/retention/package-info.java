@NullMarked
package dev.waybill.servicekit.retention;

import org.jspecify.annotations.NullMarked;
