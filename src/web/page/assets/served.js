// The served page: the views, chosen by the address.

import { takeOverFirstTable } from "./table.js";
import { pupilsTabs, showTabs } from "./tabs.js";

takeOverFirstTable(() => true);
showTabs(pupilsTabs());
