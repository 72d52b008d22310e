package dev.waybill.orders.sale.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;

/** Runs the Lua scripts in {@code resources/sale}, which are all that touches a sale's keys. */
@Component
@WithRedis
public class SaleScripts {

    enum Script {
        ADMIT,
        SHUT,
        FIND,
        WINNERS,
        SYNC,
        REBUILD_BEGIN,
        REBUILD_BUYERS,
        REBUILD_FINISH,
        TAKE,
        ACKNOWLEDGE
    }

    /** Redis is away or refuses. The script may have run all the same. */
    static final class Unavailable extends RuntimeException {

        Unavailable(@Nullable RuntimeException cause) {
            super("Redis is unavailable", cause, false, false);
        }
    }

    /** In the order in which {@code prelude.lua} names them. */
    private static final List<String> KEYS = List.of("state", "buyers", "winners", "stream", "pace", "rebuild");

    private final Map<Script, RedisScript<?>> loaded = new EnumMap<>(Script.class);
    private final StringRedisTemplate redis;
    private final RedisWatch watch;

    SaleScripts(StringRedisTemplate redis, RedisWatch watch) throws IOException {
        this.redis = redis;
        this.watch = watch;
        for (Script script : Script.values()) {
            String name = script.name().toLowerCase(Locale.ROOT).replace('_', '-');
            loaded.put(script, RedisScript.of(source("prelude") + source(name), List.class));
        }
    }

    public static String key(UUID saleId, String name) {
        return "waybill:sale:{" + saleId + "}:" + name;
    }

    /** Every script takes strings and gives a list of strings. */
    List<String> run(Script script, UUID saleId, List<?> arguments) {
        if (!watch.answers()) {
            throw new Unavailable(null);
        }
        try {
            List<String> keys = KEYS.stream().map(name -> key(saleId, name)).toList();
            Object reply = redis.execute(
                    requireNonNull(loaded.get(script)),
                    keys,
                    arguments.stream().map(String::valueOf).toArray());
            return ((List<?>) requireNonNull(reply))
                    .stream().map(String.class::cast).toList();
        } catch (RuntimeException failure) {
            watch.failed(failure);
            throw new Unavailable(failure);
        }
    }

    private static String source(String name) throws IOException {
        return new ClassPathResource("sale/" + name + ".lua").getContentAsString(UTF_8);
    }
}
