package dev.waybill.launcher.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.waybill.launcher.Homes;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Plan;
import dev.waybill.servers.Home;
import dev.waybill.servers.Ports;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.Probes;
import dev.waybill.servers.Redis;
import dev.waybill.servers.ScratchHome;
import dev.waybill.servers.ServerUnavailable;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RetireRedisTest {

    @AutoClose
    private final ScratchHome scratch = new ScratchHome();

    private final Home home = scratch.home();
    private final Plan plan =
            new Plan(Map.of(Part.POSTGRES, List.of(Ports.free()), Part.REDIS, List.of(Ports.free())), Map.of());
    private final Redis redis = scratch.own(new Redis(home, plan.endpoint(Part.REDIS)));

    @BeforeEach
    void a_sale_in_redis() {
        try {
            redis.start();
        } catch (ServerUnavailable e) {
            abort(e.getMessage());
        }
        tell("HSET sale:state epoch 1");
        tell("XGROUP CREATE sale:stream orders 0 MKSTREAM");
    }

    @Test
    void its_data_goes_when_no_buyer_waits() {
        redis.stop();

        new RetireRedis(home, plan).run();

        assertThat(home.data("redis")).doesNotExist();
    }

    @Test
    void buyers_whose_orders_cannot_be_placed_are_kept_and_nothing_is_left_running() {
        tell("XADD sale:stream * winner ada");
        tell("XADD other:stream * winner bo");
        redis.stop();
        PrivateFiles.write(home.root().resolve("config/order-service.options"), "-XX:+NoSuchFlag\n");

        assertThatThrownBy(new RetireRedis(home, plan)::run)
                .hasMessageContaining("order-service")
                .hasMessageContaining("The transport stays as it is");

        assertThat(Homes.open(home, plan).running()).isEmpty();
        redis.start();
        assertThat(redis.streamEntries()).isEqualTo(2);
    }

    private void tell(String command) {
        assertThat(Probes.askRedis(plan.endpoint(Part.REDIS), command))
                .isNotEmpty()
                .doesNotContain("-ERR");
    }
}
