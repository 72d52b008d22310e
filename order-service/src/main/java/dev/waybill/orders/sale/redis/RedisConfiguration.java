package dev.waybill.orders.sale.redis;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.resource.Delay;
import org.springframework.boot.data.redis.autoconfigure.ClientResourcesBuilderCustomizer;
import org.springframework.boot.data.redis.autoconfigure.DataRedisAutoConfiguration;
import org.springframework.boot.data.redis.autoconfigure.LettuceClientOptionsBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** Spring Boot's Redis client, which is left out unless sales need it, set to refuse quickly and come back soon. */
@Configuration(proxyBeanMethods = false)
@WithRedis
@Import(DataRedisAutoConfiguration.class)
class RedisConfiguration {

    private static final int MAX_UNANSWERED_COMMANDS = 1000;

    @Bean
    LettuceClientOptionsBuilderCustomizer refuseWhileAway() {
        return options -> options.disconnectedBehavior(ClientOptions.DisconnectedBehavior.REJECT_COMMANDS)
                .requestQueueSize(MAX_UNANSWERED_COMMANDS);
    }

    @Bean
    ClientResourcesBuilderCustomizer reconnectSoon() {
        return resources -> resources.reconnectDelay(Delay.constant(RedisWatch.PROBE_INTERVAL));
    }
}
