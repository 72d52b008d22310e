package dev.waybill.orders.sale.redis;

import dev.waybill.orders.sale.SaleSettings;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;

/** Marks a bean that exists only where Redis admits. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@ConditionalOnProperty(name = SaleSettings.ADMISSION, havingValue = "redis")
@interface WithRedis {}
